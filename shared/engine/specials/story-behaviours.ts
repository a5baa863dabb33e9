import { clamp } from '../../clamp.ts';
import type { flowSteps, storySteps } from '../../content/script/story-steps.ts';
import { formulaLimits } from '../../formula/syntax.ts';
import { roundDown } from '../../rules/run.ts';
import { isInZone } from '../../rules/surroundings.ts';
import { counterValue, setCounter, setFlag } from '../../state/memory.ts';
import { endGame, push, startSpecial } from '../play.ts';
import type { Stage, StepBehaviours } from './stage.ts';

const deepestCall = 32;
const roundsPerMinute = 10;

export const storyBehaviours: StepBehaviours<typeof storySteps> = {
  print: { run: (stage, { text }) => stage.tell({ type: 'printed', text: stage.say(text) }) },
  say: {
    run(stage, { speaker: name, picture, pages: [page = []] }) {
      const [speaker, text] = [stage.say(name), stage.say(page)];
      if (picture !== null) stage.world.shown = { picture, full: false, caption: speaker };
      push(stage.play, { type: 'ask', style: 'speech', text, speaker });
    },
    resume: (stage, { speaker, pages: [page = []] }) =>
      stage.tell({ type: 'spoke', speaker: stage.say(speaker), text: stage.say(page) }),
  },
  ask: { run: (stage, { question }) => push(stage.play, { type: 'ask', style: 'text', text: stage.say(question) }) },
  wait: { run: ({ play }) => push(play, { type: 'ask', style: 'key', text: '' }) },
  showPicture: { run: ({ world }, { picture, full }) => void Object.assign(world.shown, { picture, full }) },
  caption: { run: (stage, { text }) => void (stage.world.shown.caption = stage.say(text)) },
  clearLog: { run: (stage) => stage.tell({ type: 'logCleared' }) },
  playSound: {
    run(stage, { sound }) {
      if (sound !== null && !isInZone(stage.run, 'silent')) stage.tell({ type: 'sound', sound });
    },
  },
  playMusic: { run: ({ world }, { music }) => void (world.music = music) },
  endGame: { run: (stage, { text, picture, lost }) => endGame(stage.play, !lost, stage.say(text), picture) },
};

function changeFlag(stage: Stage, flag: string | null, isSet: boolean): void {
  const id = stage.given('flag', flag);
  if (id) setFlag(stage.run.game.library, stage.world, id, isSet);
}

export const flowBehaviours: StepBehaviours<Omit<typeof flowSteps, 'label' | 'goTo'>> = {
  setFlag: { run: (stage, { flag }) => changeFlag(stage, flag, true) },
  clearFlag: { run: (stage, { flag }) => changeFlag(stage, flag, false) },
  count: {
    run(stage, { counter, how, amount }) {
      const { library } = stage.run.game;
      const id = stage.known('counter', counter);
      if (!id) return;
      const value =
        (how === 'set' ? 0 : counterValue(library, stage.world, id)) +
        (how === 'subtract' ? -1 : 1) * stage.whole(amount);
      setCounter(library, stage.world, id, clamp(value, -formulaLimits.magnitude, formulaLimits.magnitude));
    },
  },
  call: {
    run(stage, { special }) {
      const { play, frame, state } = stage;
      const id = stage.known('special', special);
      if (state.frames.filter(({ type }) => type === 'script').length < deepestCall)
        return id ? startSpecial(play, id, frame.spot, frame.at) : undefined;
      stage.fault(`Specials call one another ${deepestCall} deep, and were stopped.`);
      return 'retreat';
    },
  },
  later: {
    run(stage, { special, minutes }) {
      const id = stage.known('special', special);
      const rounds = clamp(roundDown(stage.context().value(minutes) * roundsPerMinute), 1, 1e12);
      if (id) stage.world.timer = { special: id, at: stage.world.time + rounds };
    },
  },
  cancelLater: { run: ({ world }) => void (world.timer = null) },
  note: { run: () => undefined },
  stop: { run: () => 'stop' },
};
