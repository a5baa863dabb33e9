/** Changes for a project with a way out to the east, a one-way drop to the north, and four squares walled off. */
export const flawedHall = {
  'game/game': { start: { map: 'hall' }, introduction: '' },
  'map/hall': {
    name: 'Hall',
    width: 3,
    height: 3,
    wallSet: 'dungeon',
    squares: ['##.# #..# ##..', '.### ..## .##.', '..## #.#. ###.'],
    specials: { '2,0': 'way_out' },
  },
  'special/way_out': { name: 'Way out', script: [{ type: 'endGame', text: 'Out.' }] },
};
