declare module 'virtual:hashi-board' {
  /** The text of the built hashi-board.js. */
  const script: string;
  export default script;
}
