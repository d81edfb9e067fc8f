import { expect } from 'chai';
import { drawn, until } from '../../testing/input.ts';
import { mount, remount } from '../../testing/player.ts';

const ROWS = [['1.1'], ['2.2'], ['1.2.1'], ['2.3.1']];
const CODES = ['3x1:1a1', '3x1:2a2', '5x1:1a2a1', '5x1:2a3a1'];
const UNDATED = ROWS.map((rows, index) => ({ rows, name: `No. ${index + 1}`, author: 'A. Setter' }));
const DATED = UNDATED.map((entry, index) => ({ ...entry, date: `2027-01-0${index + 1}` }));

const file = (text: string) => URL.createObjectURL(new Blob([text]));
const collection = (puzzles: object[]) => file(JSON.stringify({ format: 'hashi/1', puzzles }));

const realNow = Date.now;
const setTime = (instant: string) => (Date.now = () => Date.parse(instant));

async function comeBack(instant: string) {
  setTime(instant);
  document.dispatchEvent(new Event('visibilitychange'));
  await drawn();
}

describe('a collection in src', () => {
  beforeEach(() => setTime('2027-01-02T11:00Z'));
  afterEach(() => (Date.now = realNow));

  it('plays the latest puzzle whose date has come in its time zone', async () => {
    for (const [timezone, index] of [
      ['Etc/GMT+12', 0],
      ['UTC', 1],
      ['Pacific/Kiritimati', 2],
    ] as const) {
      const player = await mount(`src="${collection(DATED)}" timezone="${timezone}"`);
      expect(player.board.code).to.equal(CODES[index]);
      expect(player.text('.caption > *')).to.equal(`No. ${index + 1}|Jan ${index + 1}, 2027 · by A. Setter`);
    }
  });

  it('lists the earlier puzzles as an archive, and none that is still to come', async () => {
    const player = await mount(`src="${collection(DATED)}" timezone="UTC"`);
    await player.tap('AB');
    await player.choose('Menu', 'All puzzles');
    await until(() => player.text('.key').includes('Easy'));
    expect(player.text('.days .unseen')).to.equal('No. 1, Jan 1, 2027, Easy|No. 2, Jan 2, 2027, Easy, Started');
    await player.choose('No. 1');
    expect([player.board.code, player.built]).to.deep.equal([CODES[0], []]);
  });

  it('moves on at midnight unless a game is under way, and counts the days in a row', async () => {
    const player = await mount(`src="${collection(DATED)}" timezone="UTC"`);
    await comeBack('2027-01-03T00:00Z');
    await player.tap('AB');
    await comeBack('2027-01-04T00:00Z');
    expect(player.board.code).to.equal(CODES[2]);
    await player.tap('BC');
    await player.seeResults();
    await player.choose('Play Jan');
    await player.winByHints();
    await player.seeResults();
    expect(player.text('.results')).to.contain('2 days in a row');
  });

  it('counts a puzzle for the day on which it was begun, across a reload', async () => {
    setTime('2027-01-03T23:50Z');
    const first = await mount(`src="${collection(DATED)}" timezone="UTC"`);
    await first.tap('AB');
    setTime('2027-01-04T00:05Z');
    const player = await remount(first);
    await player.choose('Menu', 'All puzzles', 'No. 3');
    await player.tap('BC');
    await player.seeResults();
    await player.choose('Play Jan');
    await player.winByHints();
    await player.seeResults();
    expect(player.text('.results')).to.contain('2 days in a row');
  });

  it('offers the new day’s puzzle on the results of the last', async () => {
    setTime('2027-01-01T23:58Z');
    const player = await mount(`src="${collection(DATED)}" timezone="UTC"`);
    await player.tap('AB');
    await player.seeResults();
    expect(player.text('.results')).to.not.contain('Play Jan');
    await comeBack('2027-01-02T00:08Z');
    expect(player.text('.results')).to.contain('Play Jan');
  });

  it('adds no day to the streak for a puzzle from the archive', async () => {
    const player = await mount(`src="${collection(DATED)}" timezone="UTC" entry="2027-01-01"`);
    await player.tap('AB');
    await player.seeResults();
    expect(player.text('.results')).to.not.contain('in a row');
  });

  it('plays a list with no dates in order, and puts no progress on the wrong puzzle when it is reordered', async () => {
    const first = await mount(`src="${collection(UNDATED)}"`);
    await first.tap('AB');
    const player = await remount(first);
    expect(player.board.code).to.equal(CODES[1]);
    await player.tap('AB');
    player.board.src = collection(UNDATED.toReversed());
    await until(() => player.board.code === CODES[3]);
    expect(player.built).to.deep.equal([]);
    player.board.entry = 'No. 2';
    await drawn();
    expect(player.built).to.deep.equal(['AB']);
  });

  it('gives way to a puzzle code', async () => {
    const player = await mount(`src="missing.json" puzzle="${CODES[3]}"`);
    expect(player.board.code).to.equal(CODES[3]);
  });

  it('skips a bad entry and reports it', async () => {
    const player = await mount(`src="${collection([{ rows: 7 }, ...UNDATED])}"`);
    expect([player.board.code, player.heard('error')[0].reason]).to.deep.equal([CODES[0], 'bad-entry']);
  });

  const failures: [string, () => string, string][] = [
    ['load-failed', () => 'src="missing.json"', 'could not be loaded'],
    ['nothing-due', () => `src="${collection(DATED.slice(3))}"`, 'No puzzle is due yet'],
    ['no-such-entry', () => `src="${collection(DATED)}" entry="No. 9"`, '"No. 9"'],
    ['bad-timezone', () => `src="${collection(DATED)}" timezone="Mars/Olympus"`, 'Mars/Olympus'],
    ['bad-json', () => `src="${file('<html>')}"`, 'not valid JSON'],
    ['bad-json', () => `src="${file('['.repeat(100_000))}"`, 'not valid JSON'],
    ['file-too-large', () => `src="${file(' '.repeat(50_000_001))}"`, '50 MB'],
    ['board-too-large', () => 'puzzle="99999x99999:a"', '200×200'],
    ['bad-code', () => 'puzzle="islands"', 'starts with its size'],
  ];
  for (const [reason, attributes, words] of failures) {
    it(`says what is wrong on ${reason}, and recovers when the attributes are mended`, async () => {
      const player = await mount(attributes());
      expect([player.board.status, player.heard('error').map((detail) => detail.reason)]).to.deep.equal([
        'error',
        [reason],
      ]);
      expect(player.text('.panel')).to.contain(words);
      player.board.puzzle = CODES[0];
      await drawn();
      expect([player.board.status, player.all('.panel, .note')]).to.deep.equal(['idle', []]);
    });
  }
});
