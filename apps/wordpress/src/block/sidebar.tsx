import {
  COLOUR_NAMES,
  type ColourName,
  coloursShown,
  contrastWarnings,
  EMBED_CHOICES,
  type EmbedChoices,
  HEIGHT_RANGE,
  schemeFor,
} from '@hashi-kit/embed';
import { PanelBody, SelectControl, TextControl, ToggleControl } from '@wordpress/components';
import { type ReactNode, useState } from 'react';
import { __, notice, wp } from '../wordpress.tsx';
import { type Attributes, type BlockProps, coloursOf, fromStored, toStored } from './attributes.ts';
import { LEVEL_OPTIONS } from './recipe.tsx';

const COLOUR_LABELS: Readonly<Record<ColourName, string>> = {
  sea: __('Sea', 'hashi-kit'),
  island: __('Islands', 'hashi-kit'),
  ink: __('Numbers and text', 'hashi-kit'),
  bridge: __('Bridges', 'hashi-kit'),
  accent: __('Highlights', 'hashi-kit'),
};

const THEMES = [
  { value: 'auto', label: __('Automatic', 'hashi-kit') },
  { value: 'light', label: __('Light', 'hashi-kit') },
  { value: 'dark', label: __('Dark', 'hashi-kit') },
];

/** The block's settings. A default is stored as no value, to keep the post's markup short. */
export function Sidebar({ attributes, setAttributes }: BlockProps): ReactNode {
  const text = (
    name: 'heading' | 'author' | 'link' | 'resultsText' | 'resultsLink',
    label: string,
    more = {},
  ): ReactNode => (
    <TextControl
      label={label}
      value={fromStored(attributes[name])}
      onChange={(value: string) => setAttributes({ [name]: toStored(value) })}
      {...more}
    />
  );
  const toggle = (name: keyof EmbedChoices, wordIfOn: string, label: string, help?: string): ReactNode => {
    const [usual, other] = EMBED_CHOICES[name];
    const onChange = (isOn: boolean): void =>
      setAttributes({ [name]: isOn === (wordIfOn === usual) ? undefined : other });
    return (
      <ToggleControl label={label} help={help} checked={(attributes[name] ?? usual) === wordIfOn} onChange={onChange} />
    );
  };
  const select = (name: 'level' | 'theme', label: string, options: { value: string; label: string }[]): ReactNode => (
    <SelectControl
      label={label}
      options={options}
      value={attributes[name] ?? options[0].value}
      onChange={(value: string) => setAttributes({ [name]: value === options[0].value ? undefined : value })}
    />
  );

  return (
    <wp.blockEditor.InspectorControls>
      <PanelBody title={__('Puzzle', 'hashi-kit')}>
        {text('heading', __('Heading', 'hashi-kit'))}
        {text('author', __('Author', 'hashi-kit'))}
        {attributes.endless && select('level', __('Level', 'hashi-kit'), LEVEL_OPTIONS)}
      </PanelBody>
      <PanelBody title={__('Play', 'hashi-kit')}>
        {toggle('mistakes', 'lives', __('Mistakes cost lives', 'hashi-kit'))}
        {toggle(
          'aids',
          'off',
          __('Contest', 'hashi-kit'),
          __('No hints, no checking and no trial moves.', 'hashi-kit'),
        )}
        {attributes.aids !== 'off' && toggle('hints', 'on', __('Hints', 'hashi-kit'))}
        {toggle('clock', 'on', __('Clock', 'hashi-kit'))}
      </PanelBody>
      <PanelBody title={__('After the game', 'hashi-kit')} initialOpen={false}>
        {text('resultsText', __('Your words on the results', 'hashi-kit'), {
          help: __('Such as an invitation to subscribe.', 'hashi-kit'),
        })}
        {text('resultsLink', __('The address that they link to', 'hashi-kit'), { type: 'url' })}
      </PanelBody>
      <ColourPanel attributes={attributes} setAttributes={setAttributes} />
      <PanelBody title={__('More options', 'hashi-kit')} initialOpen={false}>
        {select('theme', __('Light or dark', 'hashi-kit'), THEMES)}
        <HeightField attributes={attributes} setAttributes={setAttributes} />
        {toggle(
          'tapping',
          'keep',
          __('A tapped island stays chosen', 'hashi-kit'),
          __('Readers can change this in the game’s settings.', 'hashi-kit'),
        )}
        {toggle('controls', 'full', __('Heading and buttons', 'hashi-kit'))}
        {toggle('storage', 'local', __('Save progress in the reader’s browser', 'hashi-kit'))}
        {text('link', __('Address in shared results', 'hashi-kit'), {
          type: 'url',
          help: __('By default it is the post’s own.', 'hashi-kit'),
        })}
      </PanelBody>
    </wp.blockEditor.InspectorControls>
  );
}

type FieldProps = Omit<BlockProps, 'isSelected'>;

function ColourPanel({ attributes, setAttributes }: FieldProps): ReactNode {
  const colours = coloursOf(attributes);
  const scheme = attributes.theme === 'dark' || attributes.theme === 'light' ? attributes.theme : schemeFor(colours);
  const isFaint = contrastWarnings(coloursShown(colours, scheme ?? 'light')).length > 0;
  const colorSettings = COLOUR_NAMES.map((name) => ({
    label: COLOUR_LABELS[name],
    value: attributes[name],
    onChange: (colour?: string) => setAttributes({ [name]: colour && toHex(colour) }),
  }));
  return (
    <wp.blockEditor.PanelColorSettings
      title={__('Colors', 'hashi-kit')}
      colorSettings={colorSettings}
      className="hashi-kit-colours"
    >
      {isFaint && notice('warning', __('These colors are too alike for some readers to tell apart.', 'hashi-kit'))}
    </wp.blockEditor.PanelColorSettings>
  );
}

/** A theme's palette may hold any CSS colour, such as `rgb(…)` or a variable. The board takes only `#rrggbb`. */
function toHex(colour: string): string {
  const page = document.querySelector<HTMLIFrameElement>('iframe[name=editor-canvas]')?.contentDocument ?? document;
  const probe = page.createElement('span');
  probe.style.color = colour;
  (page.querySelector('.editor-styles-wrapper') ?? page.body).append(probe);
  const canvas = document.createElement('canvas').getContext('2d')!;
  canvas.fillStyle = getComputedStyle(probe).color;
  probe.remove();
  canvas.fillRect(0, 0, 1, 1);
  const channels = [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** Keeps what is typed until it is a height, so that typing 450 does not pass through a board of 4 pixels. */
function HeightField({ attributes, setAttributes }: FieldProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const { least, most } = HEIGHT_RANGE;
  const onChange = (value: string): void => {
    setTyped(value);
    const height: Attributes['height'] = value ? Math.round(Number(value)) : undefined;
    if (height === undefined || (height >= least && height <= most)) setAttributes({ height });
  };
  return (
    <TextControl
      label={__('Height in pixels', 'hashi-kit')}
      type="number"
      min={least}
      max={most}
      placeholder={__('Automatic', 'hashi-kit')}
      value={typed ?? attributes.height ?? ''}
      onChange={onChange}
      onBlur={() => setTyped(undefined)}
    />
  );
}
