export { defineBoard, HashiBoard, type NewGameOptions, type SavedGame } from './element.ts';
export type {
  ChangeDetail,
  EndDetail,
  ErrorDetail,
  GameDetail,
  HashiEventMap,
  MistakeDetail,
  ResultsDetail,
  ShareDetail,
  StartDetail,
  Status,
} from './core/events.ts';
export type { MessageKey, Messages } from './locales/messages.ts';
export { registerLanguage } from './locales/register.ts';
