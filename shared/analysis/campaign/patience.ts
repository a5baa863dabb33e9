/** Past any of these the bot gives up. */
export const patience = { defeats: 20, grindFights: 1000, setbacks: 40, turns: 20_000 };

export class GivenUp extends Error {}
