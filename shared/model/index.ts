import './plain-words';

export * from './ailment';
export * from './being';
export * from './calendar';
export * from './campaign';
export * from './character';
export * from './check';
export * from './creature';
export * from './entry';
export * from './journey';
export * from './prompt';
export * from './rules';
export * from './scene';
export * from './sheet';
export * from './supplies';
export * from './table';
export * from './trap';
export * from './weather';
