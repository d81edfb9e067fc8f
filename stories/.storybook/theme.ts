import { create, themes, type ThemeVars } from 'storybook/theming';

/** Light or dark as the reader's system is, like the stories. */
export const theme: ThemeVars = create({ base: themes.normal.base, brandTitle: 'Hashi Kit', brandUrl: './' });
