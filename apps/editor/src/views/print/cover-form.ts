import { capitalised } from '@hashi-kit/engine/internal/text';
import type { CoverColours, CoverSettings, PrintSettings } from '@hashi-kit/print';
import { PALETTE_NAMES, PALETTES, PRESETS, type Settings } from '@hashi-kit/print/internal/settings';
import { html, nothing, type TemplateResult } from 'lit';
import { Download } from 'lucide';
import { icon } from '../../ui/icon.ts';
import type { Choice } from '../../ui/choices.ts';
import { checkField, group, longTextField, numberField, selectField, textField } from '../../ui/fields.ts';
import { fileField, type FormContext, PICTURES } from './file-fields.ts';
import { DESIGN_CHOICES } from './look-fields.ts';

const COLOUR_CHOICES: readonly Choice<keyof typeof PALETTES | 'own' | undefined>[] = [
  { value: undefined, label: 'Automatic' },
  ...PALETTE_NAMES.map((value) => ({ value, label: capitalised(value) })),
  { value: 'own', label: 'My own' },
];

const AREA_CHOICES: readonly Choice<CoverSettings['artArea']>[] = [
  { value: undefined, label: 'By its shape' },
  { value: 'front', label: 'The front' },
  { value: 'wrap', label: 'Back, spine and front' },
];

/** `words` are the fields for the title and the like, which the cover shares with the inside. */
export function coverForm(
  context: FormContext,
  shown: Settings,
  words: TemplateResult,
  saveTemplate: () => void,
): TemplateResult {
  const { book } = context;
  const { cover, printer } = shown;
  const preset = PRESETS[printer];
  const withCover = (changes: CoverSettings): PrintSettings => ({ cover: { ...book.settings.cover, ...changes } });
  const change = (changes: CoverSettings): void => book.change(withCover(changes));
  const { colours } = cover;
  const chosen = typeof colours === 'object' ? 'own' : colours;
  const choose = (name: typeof chosen): void =>
    change({ colours: name === 'own' ? PALETTES[typeof colours === 'string' ? colours : 'ocean'] : name });
  const colourField = (label: string, own: CoverColours, role: 'background' | 'accent'): TemplateResult => {
    const pick = (event: Event): void =>
      change({ colours: { ...own, [role]: (event.currentTarget as HTMLInputElement).value } });
    return html`<label class="field"
      >${label}<input type="color" .value=${own[role] ?? PALETTES.ocean[role]} @input=${pick}
    /></label>`;
  };
  const needsSpine = preset.bound && !preset.spine;
  const unsetSpine = preset.bound ? 'Automatic' : 'None: a front and a back';
  const spine = { min: 0.01, step: 0.001, placeholder: needsSpine ? `From ${preset.name}’s template` : unsetSpine };
  const artFields = html`${selectField('The art fills', AREA_CHOICES, cover.artArea, (artArea) => change({ artArea }))}
  ${checkField('Set our lettering over it', cover.lettering ?? true, (lettering) => change({ lettering }))}`;
  return html`<div class="pairs">
      ${selectField('Cover design', [{ value: undefined, label: 'As the inside' }, ...DESIGN_CHOICES], cover.design, (design) => change({ design }))}
      ${selectField('Colours', COLOUR_CHOICES, chosen, choose)}
      ${typeof colours === 'object' ? [colourField('Background', colours, 'background'), colourField('Accent', colours, 'accent')] : nothing}
    </div>
    ${group('Words', true, html`${words} ${longTextField('Text for the back (Markdown)', cover.backText, (backText) => change({ backText }))}`)}
    ${group(
      'Pictures',
      true,
      html`<div class="files">
        ${fileField(context, 'Front picture', PICTURES, cover.picture, (picture) => withCover({ picture }))}
        ${fileField(context, 'Logo', PICTURES, cover.logo, (logo) => withCover({ logo }))}
      </div>`,
    )}
    ${group(
      'Your own art',
      cover.art !== undefined,
      html`<p class="muted small">
          A picture of yours can fill the front, or the whole cover. The template gives an artist its size and folds,
          once the number of pages is settled.
        </p>
        <div class="files">${fileField(context, 'Cover art', PICTURES, cover.art, (art) => withCover({ art }))}</div>
        ${cover.art === undefined ? nothing : artFields}
        <div class="row"><button @click=${saveTemplate}>${icon(Download)} Blank template</button></div>`,
    )}
    ${group(
      'Spine and barcode',
      needsSpine,
      html`${numberField('Spine (in)', cover.spine, (spine) => change({ spine }), spine)}
      ${textField('Shorter title for the spine', cover.spineTitle, (spineTitle) => change({ spineTitle }))}
      ${checkField('Draw the barcode', cover.barcode ?? !preset.cover.addsBarcode, (barcode) => change({ barcode }))}
      ${preset.cover.addsBarcode ? html`<p class="muted small">${preset.name} adds its own, so its place is left clear.</p>` : nothing}`,
    )}`;
}
