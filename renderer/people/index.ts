export { CardDialog } from './CardDialog';
export { CardLink } from './CardLink';
export { cardFromFoe, EntryCardButton, PromptCardButton } from './making';
export { PeopleAt } from './PeopleAt';
export { PEOPLE_TAB } from './PeopleTab';
export { wordsOf as wordsOfPerson } from './words';
