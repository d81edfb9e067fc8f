import { defineBoard } from './elements/define.ts';

defineBoard();
