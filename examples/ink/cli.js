import { Box, render, Text, useApp, useInput } from 'ink';
import { createElement as h, useEffect, useState } from 'react';

const TARGETS = ['staging', 'canary', 'production'];
const TICKS = 12;

function Menu({ onChoose }) {
  const [index, setIndex] = useState(0);
  useInput((_, key) => {
    if (key.downArrow) setIndex((index + 1) % TARGETS.length);
    if (key.return) onChoose(TARGETS[index]);
  });
  return h(
    Box,
    { borderStyle: 'round', borderColor: 'cyan', flexDirection: 'column', paddingX: 1, width: 30 },
    h(Text, { bold: true }, 'Deploy to'),
    TARGETS.map((target, at) => h(Text, { key: target, inverse: at === index }, target)),
  );
}

function Progress({ target }) {
  const { exit } = useApp();
  const [tick, setTick] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => (tick < TICKS ? setTick(tick + 1) : exit()), 60);
    return () => clearTimeout(timer);
  }, [tick, exit]);
  const status = tick < TICKS ? h(Text, null, `${'◐◓◑◒'[tick % 4]} Working`) : h(Text, { color: 'green' }, '✔ Live');
  return h(Box, { flexDirection: 'column' }, h(Text, null, `Target: ${target}`), status);
}

function App() {
  const [target, setTarget] = useState();
  return target ? h(Progress, { target }) : h(Menu, { onChoose: setTarget });
}

// The frame rate is set this high so that Ink draws every state.
render(h(App), { maxFps: 1000 });
