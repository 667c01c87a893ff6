// A box as wide as the window, which Ink redraws three times. Ink counts 👍🏽 as two columns.
import { Box, render, Text } from 'ink';
import { createElement as h } from 'react';

const box = (count) => h(Box, { borderStyle: 'round' }, h(Text, null, `👍🏽 ${count} approvals`));

const app = render(box(0), { maxFps: 1000 });
for (let count = 1; count <= 3; count++) {
  await new Promise((resolve) => setTimeout(resolve, 50));
  app.rerender(box(count));
}
app.unmount();
