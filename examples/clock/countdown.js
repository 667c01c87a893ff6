const end = Date.now() + 10 * 60_000;

function draw() {
  const seconds = Math.round((end - Date.now()) / 1000);
  process.stdout.write(`\r${new Date(seconds * 1000).toISOString().slice(14, 19)} left`);
  if (seconds > 0) return;
  clearInterval(timer);
  console.log(`\nTea is ready at ${new Date().toLocaleTimeString()}`);
}

const timer = setInterval(draw, 1000);
draw();
