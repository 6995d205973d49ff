import type { Theme } from '../ui/theme/theme';

/** Turns a token, such as `--accent`, into a colour that a canvas takes. */
export type ColourOf = (token: string) => string;

const resolved = new Map<string, string>();

export function coloursIn(theme: Theme): ColourOf {
  return (token) => {
    let colour = resolved.get(theme + token);
    if (colour === undefined) {
      const probe = document.body.appendChild(document.createElement('i'));
      Object.assign(probe.style, {
        colorScheme: theme,
        color: token.startsWith('--') ? `var(${token})` : token,
      });
      colour = getComputedStyle(probe).color;
      probe.remove();
      resolved.set(theme + token, colour);
    }
    return colour;
  };
}
