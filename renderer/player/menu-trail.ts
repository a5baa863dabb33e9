/** The menus that led to the present one, so that each opens again at the choice by which it was left. */
export class MenuTrail {
  private steps: { menu: string; choice: string }[] = [];

  /** Forgets that menu and all that came after it. Gives the choice that was made there. */
  returnTo(menu: string): string | undefined {
    const index = this.steps.findIndex((step) => step.menu === menu);
    return index < 0 ? undefined : this.steps.splice(index)[0]?.choice;
  }

  leave(menu: string, choice: string): void {
    if (choice !== 'back') this.steps.push({ menu, choice });
  }

  clear(): void {
    this.steps = [];
  }
}
