/* No test can plug a gamepad in, so the browser's list of them is stood in for. */

/** Runs in the page. A press lasts until the game has read it, however slow the machine is. */
function standIn() {
  const pad = {
    mapping: 'standard',
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
  };
  const numbers = { A: 0, B: 1, X: 2, Y: 3, LB: 4, RB: 5, select: 8, start: 9, up: 12, down: 13, left: 14, right: 15 };
  const tilts = { stickUp: -1, stickDown: 1 };
  let onRead = () => undefined;
  navigator.getGamepads = () => {
    onRead();
    return [pad];
  };
  const reading = () => new Promise((resolve) => (onRead = resolve));

  async function tap(name) {
    for (const pressed of [true, false]) {
      if (name in tilts) pad.axes[3] = pressed ? tilts[name] : 0;
      else pad.buttons[numbers[name]].pressed = pressed;
      await reading();
      // The screen answers while the button is still down.
      await new Promise((resolve) => setTimeout(resolve));
    }
  }

  /** Steers as a player would: up or down to the control's row, and then along it. */
  async function reach(control) {
    for (let presses = 0; document.activeElement !== control; presses++) {
      if (presses > 100) throw new Error(`The pad does not reach “${control.textContent}”.`);
      const [from, to] = [document.activeElement, control].map((each) => each.getBoundingClientRect());
      if (Math.abs(to.top - from.top) > 4) await tap(to.top > from.top ? 'down' : 'up');
      else await tap(to.left > from.left ? 'right' : 'left');
    }
    const { left, top, width, height } = control.getBoundingClientRect();
    if (![top + 2, top + height - 2].every((y) => control.contains(document.elementFromPoint(left + width / 2, y))))
      throw new Error(`“${control.textContent}” has the focus, but is not all in sight.`);
  }

  window.testPad = { tap, reach };
  dispatchEvent(new Event('gamepadconnected'));
}

/** Plugs a pad into the game in `screen`, which is a page or a frame, until that is reloaded. */
export async function plugInGamepad(screen) {
  const body = screen.locator('body');
  await screen.locator('.tale').waitFor();
  await body.evaluate(standIn);
  const tap = (...names) =>
    body.evaluate(async (_body, all) => {
      for (const name of all) await window.testPad.tap(name);
    }, names);
  const controls = screen.locator(':is([role="dialog"], .prompt, .menu) button:not([inert] *, [tabindex="-1"])');
  return {
    tap,
    /** Moves to each named control in turn and presses A. A name is matched from its start. */
    async choose(...names) {
      for (const name of names) {
        await controls
          .and(screen.getByRole('button', { name: new RegExp(`^${name}`) }))
          .first()
          .evaluate(async (control) => {
            await window.testPad.reach(control);
            await window.testPad.tap('A');
          });
      }
    },
    /** Moves through every control on offer and back to the one in focus. Fails at one out of reach or of sight. */
    async tour() {
      await controls.and(screen.locator(':focus')).waitFor();
      await controls.evaluateAll(async (all) => {
        for (const control of [...all, document.activeElement]) await window.testPad.reach(control);
      });
    },
  };
}
