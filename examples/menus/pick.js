// Shows a menu and prints the choice. The first argument names the prompt library, and the rest are the entries.
const [library, ...entries] = process.argv.slice(2);
const message = 'Which framework?';

const ask = {
  async inquirer() {
    const { select } = await import('@inquirer/prompts');
    return select({ message, choices: entries.map((value) => ({ value, description: `All about ${value}` })) });
  },
  async clack() {
    const { select } = await import('@clack/prompts');
    return select({ message, maxItems: 8, options: entries.map((value) => ({ value, hint: 'popular' })) });
  },
  async enquirer() {
    const { Select } = (await import('enquirer')).default;
    return new Select({ message, limit: 7, choices: entries }).run();
  },
  async prompts() {
    const choices = entries.map((value) => ({ title: value, value }));
    return (await (await import('prompts')).default({ type: 'select', name: 'value', message, choices })).value;
  },
  async ink() {
    const [{ render }, { createElement }, select] = await Promise.all(
      ['ink', 'react', 'ink-select-input'].map((name) => import(name)),
    );
    const items = entries.map((value) => ({ label: value, value }));
    let app;
    const { value } = await new Promise((onSelect) => {
      app = render(createElement(select.default, { items, onSelect }));
    });
    app.unmount();
    return value;
  },
  async cliSelect() {
    return (await (await import('cli-select')).default({ values: entries })).value;
  },
  async confirm() {
    const { confirm } = await import('@clack/prompts');
    return (await confirm({ message: 'Go on?' })) ? 'Yes' : 'No';
  },
};

console.log(`picked=${await ask[library]()}.`);
