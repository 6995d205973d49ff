export { ChanceMark, useChanceLayer } from './marks';
export { useChances } from './span';
export { SpanMenu } from './SpanMenu';
export { SpreadTable } from './SpreadTable';
