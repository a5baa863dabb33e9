/** Which names a formula may use; `content/vocabulary.ts` says what each brings. */
export type Subject = 'char' | 'monster' | 'target' | 'owner' | 'ability' | 'damage' | 'value' | 'world' | 'script';

/* Plain strings, flavoured so that the compiled type of a record can be derived from its stored type. */
export type FormulaText = string & { readonly formula?: true };
export type ModifierText = string & { readonly modifier?: true };
export type StatText = string & { readonly stat?: true };

export type MessageText = string & { readonly message?: true };
export type PicksText = string & { readonly picks?: true };

/** What each placement of a special can supply. */
export type Given = 'item' | 'monster' | 'spell' | 'flag' | 'city' | 'to';

export interface Section {
  title: string;
  /** Starts folded while all its fields have their defaults. */
  rare?: boolean;
}

export interface Described {
  label: string;
  help?: string;
  section?: Section;
  /** Shown, if at all, by a purpose-made view and not by the generated form. */
  hidden?: boolean;
  /** For the author alone: built games leave it out. */
  private?: boolean;
  /** The field applies only while this sibling has one of these values. */
  when?: { field: string; is: readonly unknown[] };
}

interface Of<Kind, Value> extends Described {
  kind: Kind;
  initial: Value;
}

export interface TextField extends Of<'text', string> {
  multiline?: boolean;
  required?: boolean;
  /** Players read it, so it is offered for translation. */
  translated?: boolean;
  /** It is a battle message, which offers these in square brackets. */
  tags?: readonly string[];
  /** It is shown in pages, as the catalogue does. */
  paged?: boolean;
  /** It is a tune in letters. */
  melody?: boolean;
}

/** Text for players, with blanks in braces. */
export interface MessageField extends Of<'message', MessageText> {
  subjects: readonly Subject[];
  multiline?: boolean;
  required?: boolean;
}

export interface IntegerField extends Of<'integer', number> {
  min: number;
  max: number;
  unit?: string;
  /** It is a stage of the quest beside it. */
  isStage?: boolean;
}

export type BooleanField = Of<'boolean', boolean>;
export type ColourField = Of<'colour', string>;
/** The SHA-256 of a file kept in the project. */
export interface MediaField extends Of<'media', string> {
  optional?: boolean;
}

export interface ChoiceField extends Of<'choice', string> {
  options: Readonly<Record<string, string>>;
}

export interface FormulaField extends Of<'formula', FormulaText> {
  subjects: readonly Subject[];
  /** What leaving it empty means. Without this a formula is required. */
  blank?: string;
  /** Worked out afresh whenever anything changes, so it may not roll dice. */
  steady?: boolean;
  /** Read as success or failure. A `hit` is scaled by the rules' chances to hit and be hit; a `percent` is out of 100. */
  test?: 'plain' | 'hit' | 'percent';
}

export type ModifierField = Of<'modifier', ModifierText>;
/** The path of a value that modifiers can change. */
export type StatField = Of<'stat', StatText>;

export interface ReferenceField extends Of<'reference', string | null> {
  to: string;
  /** What choosing nothing means. Without this a choice is required. */
  blank?: string;
  /** Left empty, it is taken from the special's placement, which must have one unless it is `optional`. */
  given?: Given;
  optional?: boolean;
}

/** Records to draw one from, typed as numbers and ranges. */
export interface PicksField extends Of<'picks', PicksText> {
  to: string;
  /** What leaving it empty means. Without this a list is required. */
  blank?: string;
  /** -1 stands for nothing. */
  offersNone?: boolean;
}

export interface ListField extends Of<'list', readonly unknown[]> {
  of: Field;
  least?: number;
  most?: number;
  /** Headings for the entries, by position. */
  captions?: readonly string[];
  /** Its entries are known by their numbers, from 1, so they stay where they are. */
  numbered?: boolean;
}

/** A value for each record of another kind, by id. Records left out have the inner field's default. */
export interface KeyedField extends Of<'keyed', Readonly<Record<string, unknown>>> {
  by: string;
  of: Field;
}

export interface GroupField extends Of<'group', object> {
  fields: Fields;
  /** A square of a map, which is checked against that map's size. */
  isPlace?: boolean;
}

export interface Variant {
  label: string;
  help: string;
  /** Groups it with others in the menu. */
  heading?: string;
  fields: Fields;
}

/** One of several shapes, told apart by `type`: an effect, a script action, a condition. */
export interface VariantField extends Of<'variant', { type: string }> {
  options: Readonly<Record<string, Variant>>;
}

export type FormulaLikeField = FormulaField | ModifierField | StatField;

export type Field =
  | TextField
  | MessageField
  | IntegerField
  | BooleanField
  | ColourField
  | MediaField
  | ChoiceField
  | FormulaLikeField
  | ReferenceField
  | PicksField
  | ListField
  | KeyedField
  | GroupField
  | VariantField;

export type Fields = Readonly<Record<string, Field>>;
export type Values<F extends Fields> = { -readonly [Key in keyof F]: F[Key]['initial'] };

export type VariantValue<Options extends Readonly<Record<string, Variant>>> = {
  [Type in keyof Options & string]: { type: Type } & Values<Options[Type]['fields']>;
}[keyof Options & string];

/** Keys and indexes leading from a record to one of its values. */
export type FieldPath = readonly (string | number)[];

export function isFormulaLike(field: Field): field is FormulaLikeField {
  return field.kind === 'formula' || field.kind === 'modifier' || field.kind === 'stat';
}

export function applies(field: Field, siblings: object): boolean {
  return !field.when || field.when.is.includes((siblings as Record<string, unknown>)[field.when.field]);
}
