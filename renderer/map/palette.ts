import type { Theme } from '../ui/theme/theme';

/** Turns a token, such as `--accent`, into a colour that a canvas takes. */
export type ColourOf = (token: string) => string;

const resolved = new Map<string, string>();

export function coloursIn(theme: Theme): ColourOf {
  return (token) => {
    let colour = resolved.get(theme + token);
    if (colour === undefined) {
      // The build settles each token's two colours at the root, so the other theme can be read only there.
      const root = document.documentElement.dataset;
      const probe = document.body.appendChild(document.createElement('i'));
      const shown = root.theme;
      root.theme = theme;
      probe.style.color = token.startsWith('--') ? `var(${token})` : token;
      colour = getComputedStyle(probe).color;
      root.theme = shown;
      probe.remove();
      resolved.set(theme + token, colour);
    }
    return colour;
  };
}
