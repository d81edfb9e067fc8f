import type { Disc, Dots, Rectangle, Mark, Modules, Picture, Rule, Shape, Text } from '../../layout/page.ts';
import type { Typesetter } from '../../layout/type/typesetter.ts';
import { circlePath, contoursPath, round, roundedPath, stretchesOf } from './paths.ts';
import type { Resources } from './resources.ts';
import { cmykOf, type Paint, rgbOf } from '../../layout/colour.ts';

/**
 * Writes marks as PDF operators. pdfkit's own drawing calls would lay out every digit and spell out every
 * circle afresh; this repeats no setting and refers to shared drawings, which makes a long book fast and small.
 */
export class Pen {
  readonly #type: Typesetter;
  readonly #resources: Resources;
  /** The operands last given to each operator that sets something. */
  readonly #settings = new Map<string, string | number>([
    ['d', '[] 0'],
    ['j', '0 J 0'],
    ['Tc', 0],
    ['Ts', 0],
  ]);
  #operators = '';
  #inText = false;

  constructor(type: Typesetter, resources: Resources) {
    this.#type = type;
    this.#resources = resources;
  }

  /** The marks' operators, which leave the graphics state as they found it. A pen is used once. */
  write(marks: readonly Mark[], transform = ''): string {
    for (const mark of marks) {
      this.#setInText(mark.kind === 'text');
      if (mark.kind === 'text') this.#text(mark);
      else if (mark.kind === 'rule') this.#rule(mark);
      else if (mark.kind === 'disc') this.#disc(mark);
      else if (mark.kind === 'rectangle') this.#rectangle(mark);
      else if (mark.kind === 'dots') this.#dots(mark);
      else if (mark.kind === 'modules') this.#modules(mark);
      else if (mark.kind === 'picture') this.#picture(mark);
      else this.#shape(mark);
    }
    this.#setInText(false);
    return `q ${transform}\n${this.#operators}Q`;
  }

  #text({ x, y, text, face, size, tracking, ink }: Text): void {
    this.#setPaint('fill', ink);
    this.#set('Tc', round(tracking * size, 1000));
    // The page is upside down, so that y runs downward; the text has to be turned back.
    this.#operators += `1 0 0 -1 ${round(x)} ${round(y)} Tm `;
    let codes = '';
    const show = (): void => {
      if (codes) this.#operators += `[${codes.replaceAll('><', '')}]TJ\n`;
      codes = '';
    };
    for (const run of this.#type.shape(text, face)) {
      const { font, stretches } = this.#resources.useRun(run);
      for (const stretch of stretches) {
        const [choice, rise] = [`/${font.id} ${round(size)}`, round(stretch.rise * size)];
        if (this.#settings.get('Tf') !== choice || this.#settings.get('Ts') !== rise) show();
        this.#set('Tf', choice);
        this.#set('Ts', rise);
        codes += stretch.codes;
      }
    }
    show();
  }

  #rule(rule: Rule): void {
    const { x, y, dx, dy } = rule;
    this.#setStroke(rule);
    this.#operators += `${round(x)} ${round(y)} m ${round(x + dx)} ${round(y + dy)} l S\n`;
  }

  #rectangle(box: Rectangle): void {
    const paint = this.#setOutlined(box);
    this.#operators += `${roundedPath(box.x, box.y, box.width, box.height, box.radius)} ${paint}\n`;
  }

  #shape(shape: Shape): void {
    const paint = this.#setOutlined(shape);
    this.#operators += `${contoursPath(shape)} ${paint}\n`;
  }

  #modules(modules: Modules): void {
    const { x, y, width, height, rows } = modules;
    const squares = stretchesOf(modules).map(({ col, row, length }) => `${col} ${row} ${length} 1 re`);
    const [across, down] = [width / rows[0].length, height / rows.length].map((side) => round(side, 1e4));
    this.#setPaint('fill', 1);
    this.#operators += `q ${across} 0 0 ${down} ${round(x)} ${round(y)} cm ${squares.join(' ')} f Q\n`;
  }

  #picture(picture: Picture): void {
    const { x, y, width, height } = picture;
    const matrix = [width, 0, 0, -height, x, y + height].map((n) => round(n)).join(' ');
    this.#operators += `q ${matrix} cm /${this.#resources.usePicture(picture)} Do Q\n`;
  }

  #disc(disc: Disc): void {
    const { x, y, radius, weight } = disc;
    const paint = this.#setOutlined(disc);
    const reach = Math.ceil(radius + weight) + 1;
    this.#place(x, y, `disc ${radius} ${reach} ${paint}`, () => ({
      box: { x: -reach, y: -reach, width: 2 * reach, height: 2 * reach },
      operators: `${circlePath(0, 0, radius)} ${paint}`,
    }));
  }

  #dots({ x, y, cols, rows, pitch, radius, ink }: Dots): void {
    this.#setPaint('fill', ink);
    this.#place(x, y, `dots ${cols} ${rows} ${pitch} ${radius}`, () => {
      const dot = `${circlePath(0, 0, radius)} f 1 0 0 1 ${pitch} 0 cm\n`;
      const row = `q ${dot.repeat(cols)}Q 1 0 0 1 0 ${pitch} cm\n`;
      const box = { x: -pitch, y: -pitch, width: (cols + 1) * pitch, height: (rows + 1) * pitch };
      return { box, operators: row.repeat(rows) };
    });
  }

  #place(x: number, y: number, ...form: Parameters<Resources['useForm']>): void {
    this.#operators += `q 1 0 0 1 ${round(x)} ${round(y)} cm /${this.#resources.useForm(...form)} Do Q\n`;
  }

  /** Sets a mark's outline and fill, and gives the operator that paints them. */
  #setOutlined(mark: Disc | Rectangle | Shape): string {
    if (mark.weight > 0) this.#setStroke(mark);
    if (mark.fill === undefined) return 'S';
    this.#setPaint('fill', mark.fill);
    return mark.weight > 0 ? 'B' : 'f';
  }

  /** A grey is always DeviceGray, which a press prints in black ink alone. */
  #setPaint(use: 'fill' | 'stroke', paint: Paint): void {
    if (this.#settings.get(use) === paint) return;
    this.#settings.set(use, paint);
    const setting =
      typeof paint === 'number'
        ? `${round(1 - paint)} g `
        : this.#resources.cmyk
          ? `${cmykOf(paint)
              .map((ink) => round(ink, 1000))
              .join(' ')} k `
          : `${rgbOf(paint)
              .map((channel) => round(channel / 255, 1000))
              .join(' ')} rg `;
    this.#operators += use === 'fill' ? setting : setting.toUpperCase();
  }

  #setStroke({ kind, weight, ink, dash }: Rule | Disc | Rectangle | Shape): void {
    // The style of a line's ends and of its corners, in which 1 is round.
    this.#set('j', kind === 'shape' ? '1 J 1' : '0 J 0');
    this.#set('w', round(weight));
    this.#setPaint('stroke', ink);
    this.#set('d', dash ? `[${dash.join(' ')}] 0` : '[] 0');
  }

  #set(operator: string, operands: string | number): void {
    if (this.#settings.get(operator) === operands) return;
    this.#settings.set(operator, operands);
    this.#operators += `${operands} ${operator} `;
  }

  #setInText(inText: boolean): void {
    if (inText !== this.#inText) this.#operators += inText ? 'BT ' : 'ET ';
    this.#inText = inText;
  }
}
