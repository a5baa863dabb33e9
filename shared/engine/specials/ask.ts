import { wordOption, type Option, type Prompt, type Topic } from '../../state/prompt.ts';
import type { FrameOf } from '../../state/shapes.ts';
import { chosen, pop, uidIn, type FrameBehaviour } from '../play.ts';

const yesOrNo = [wordOption('yes'), wordOption('no')];

export const ask: FrameBehaviour<FrameOf<'ask'>> = {
  advance(_play, { style, text, speaker, choices = [] }) {
    const menu = (topic: Topic, options: Option[]): Prompt => ({ type: 'menu', topic, options });
    switch (style) {
      case 'text':
        return { type: 'text', topic: { type: 'question', text } };
      case 'key':
        return menu({ type: 'pause' }, [wordOption('continue')]);
      case 'speech':
        return menu({ type: 'speech', text, speaker }, [wordOption('continue')]);
      case 'yesNo':
        return menu({ type: 'question', text }, yesOrNo);
      case 'chest':
        return menu({ type: 'chest' }, yesOrNo);
      case 'join':
        return menu({ type: 'join', about: { kind: 'monster', id: text } }, yesOrNo);
      case 'choice':
        return menu(
          { type: 'question', text },
          choices.map((each) => ({ id: `choice:${each.index + 1}`, label: { type: 'text', text: each.text } })),
        );
    }
  },

  answer(play, { style, choices }, command) {
    const { state, events } = play.run;
    const option = chosen(command);
    if (option === 'yes' || option === 'no') state.replies.yes = option === 'yes';
    if (style === 'choice') {
      state.replies.choice = uidIn(option) - 1;
      events?.push({ type: 'replied', text: choices!.find(({ index }) => index === state.replies.choice)!.text });
    }
    if (command.type === 'reply') {
      state.replies.text = command.text;
      if (command.text.trim()) events?.push({ type: 'replied', text: command.text });
    }
    pop(play);
  },
};
