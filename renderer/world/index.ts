export { DIAGRAM_KEYS } from './diagram/tools';
export { worldScreen } from './WorldScreen';
