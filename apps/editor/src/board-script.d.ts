declare module 'virtual:hashi-board' {
  /** The text of the built hashi-board.js. */
  const script: string;
  export default script;
  /** The script of each language but English, by tag. */
  export const languages: Readonly<Record<string, string>>;
}
