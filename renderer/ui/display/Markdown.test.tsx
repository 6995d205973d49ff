import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Markdown } from './Markdown';

const drawn = (note) => renderToStaticMarkup(<Markdown>{note}</Markdown>).replace(/<\/?div[^>]*>/g, '');

test('emphasis, headings and lists are drawn', () => {
  expect(drawn('# Inn\n\nA **bad** *bed* &amp; `2d6`\n\n3. fleas\n4. rats')).toBe(
    '<h3>Inn</h3><p>A <strong>bad</strong> <em>bed</em> &amp; <code>2d6</code></p><ol start="3"><li>fleas</li><li>rats</li></ol>',
  );
});

test('markup stays text, and nothing is fetched or followed', () => {
  const html = drawn(
    '<img src=x onerror=alert(1)>\n\n[go](javascript:alert(1)) ![map](https://example.com/a.png)',
  );
  expect(html).toContain('&lt;img src=x onerror=alert(1)&gt;');
  expect(html).toContain('[map]');
  expect(html).not.toMatch(/<(img|a)\b/);
});

test.each([100, 20_000])('a note nested %i deep is still shown', (depth) => {
  const html = drawn(`${'> '.repeat(depth)}bottom`);
  expect(html).toContain('bottom');
  expect(html.split('<blockquote>').length).toBeLessThan(40);
});
