export { main } from '#cli';
