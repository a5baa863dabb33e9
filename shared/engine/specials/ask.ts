import { wordOption } from '../../state/prompt.ts';
import type { FrameOf } from '../../state/shapes.ts';
import { chosen, pop } from '../play.ts';
import type { FrameBehaviour } from '../play.ts';

export const ask: FrameBehaviour<FrameOf<'ask'>> = {
  advance(_play, { style, question }) {
    if (style === 'text') return { type: 'text', question };
    if (style === 'key') return { type: 'menu', topic: { type: 'pause' }, options: [wordOption('continue')] };
    return {
      type: 'menu',
      topic: { type: 'question', text: question },
      options: [wordOption('yes'), wordOption('no')],
    };
  },
  answer(play, { style }, command) {
    const { state, events } = play.run;
    if (style === 'yesNo') state.replies.yes = chosen(command) === 'yes';
    if (command.type === 'reply') {
      state.replies.text = command.text;
      events?.push({ type: 'replied', text: command.text });
    }
    pop(play);
  },
};
