import { defineBoard } from './element.ts';

defineBoard();
