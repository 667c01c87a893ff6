import { EXAMPLE_PROGRAMS, installAndBuild, installPrograms, installRecentPrograms, node } from './setup.js';

installAndBuild();
installPrograms(EXAMPLE_PROGRAMS);
installRecentPrograms();
node('bin/stagelight.js', 'test');
