import { EXAMPLE_PROGRAMS, installAndBuild, installPrograms, node } from './setup.js';

installAndBuild();
installPrograms(EXAMPLE_PROGRAMS);
node('bin/stagelight.js', 'test');
