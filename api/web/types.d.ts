// The parts of the HTTP API that the page reads, and the page's own shared shapes. For the type checker only.

type TextKey = keyof typeof import("./texts/en.json");
type Session = import("./table/session.js").Session;

interface Drawn {
  tag: string;
  props: Props;
  children: Child[];
}
type Child = Drawn | string | number | false | null | undefined | Child[];
type Props = Record<string, unknown>;

interface Page {
  title: () => string;
  draw: () => Child;
  close?: () => void;
}

type Game = "password" | "getoutofix";
type Rules = Game | "spelling";
type Level = "easy" | "medium" | "hard";

type Part = "noun" | "verb" | "adjective" | "adverb" | "other";

interface Catalogue {
  languages: {
    code: string;
    native_name: string;
    words: number;
    vowels: string;
    pairs: string[];
    keyboard: Record<string, string>;
    definitions: boolean;
  }[];
  decks: Record<Game, string>;
}

interface HouseWords {
  allow: string[];
  deny: string[];
  pairs: string[] | null;
}
/** As the browser keeps them, and as a file or link carries them. */
type HouseRules = ReturnType<typeof import("./lib/store.js").houseRules.get>;
/** As the server takes them. */
interface House {
  decks?: Partial<Record<Game, string>>;
  dictionary?: boolean;
  compounds?: boolean;
  offensive?: boolean;
  allow?: string[] | Record<string, string[]>;
  deny?: string[] | Record<string, string[]>;
  pairs?: string[] | null;
}

/** The language and house rules that words are judged in. */
interface Scope {
  language: string;
  house: House | null;
}

interface Face {
  card: string;
  letter: string;
}
interface Verdict {
  valid: boolean;
  word: string | null;
  readings: string[];
  cards: string;
  announcements: (Face & { position: number })[];
  reason: string | null;
  missing: string;
  notes: string[];
  blanks: number[];
  /** Added by the page: today's spelling of an old one. */
  modern?: string;
}
interface WordPage {
  words: string[];
  total: number;
}
interface Entry {
  word: string;
  lemma: string;
  part: Part | null;
}
interface Sense {
  lemma: string;
  text: string;
  kind: "definition" | "translation" | "synonyms";
  language: string;
  source: string;
  part?: Part | null;
}

interface Sitter {
  name: string;
  bot: Level | null;
  host: boolean;
  replaceable_in: number | null;
  language: string;
  votes: boolean;
  wins: number;
  stand_in: boolean;
  in_game: boolean;
  removed: boolean;
}
interface TableOptions {
  clock?: number | null;
  least_length?: number;
  first_scribe?: number;
  bot_pace?: number;
  appeals?: boolean;
}
interface AtTable<Seat> {
  table: string;
  version: number;
  game_number: number;
  language: string;
  seat: number | null;
  seats: (Sitter & Seat)[];
  moves: string[];
  seconds_left: number | null;
  winners: number[];
  can_start: boolean;
  min_seats: number;
  max_seats: number;
  options: TableOptions;
  next_game: Game;
  next_language: string;
  house_version: number;
  can_skip: boolean;
}
interface Vote {
  seat: number;
  word: string;
  language: string;
  voted: number[];
}
interface Appeal extends Omit<Vote, "voted"> {
  accepted: number;
  refused: number;
  stands: boolean;
}
interface InGame<Seat> extends AtTable<Seat> {
  waiting_on: number[];
  clock: number | null;
  languages: string[];
  insisted: boolean;
  vote: Vote | null;
  appeals: Appeal[];
}
interface LobbyView extends AtTable<unknown> {
  game: Game;
  phase: "lobby";
}

interface PasswordSeat {
  out: boolean;
  composed: boolean;
  shown: (Face | null)[];
  called: string;
  word: string | null;
}
type PasswordEvent = { number: number; seat: number } & (
  | { type: "composed"; length: number }
  | { type: "last_card" | "penalty"; turned: Face[] }
  | { type: "call"; target: number; letter: string; turned: Face[] }
  | { type: "out"; cause: "no_word" | "guessed" | "penalty" }
  | { type: "won" }
);
type Source = "pile1" | "pile2" | "discards";
interface PasswordView extends InGame<PasswordSeat> {
  game: "password";
  phase: "composing" | "guessing" | "voting" | "over";
  callable: string;
  history: PasswordEvent[];
  turn: number | null;
  target: number | null;
  hand: string;
  word: string | null;
  laid: Face[];
  piles: Record<Source, number>;
  least_length: number;
  vowels: string;
  pairs: string[];
}

interface RoundResult {
  round: number;
  scribe: number;
  word: string;
  points: number;
  guessed_by: number | null;
}
type GetoutofixEvent = { number: number; seat: number } & (
  | { type: "chosen" | "pass" | "all_turned" }
  | { type: "turn" | "cover"; card: string; letter: string | null }
  | { type: "guess"; word: string | null }
  | { type: "buy"; kind: "place" | "uncover"; position: number; card: string; letter: string | null }
  | ({ type: "round_over" } & RoundResult)
);
interface GetoutofixView extends InGame<{ score: number; guesses_left: number; passed: boolean }> {
  game: "getoutofix";
  phase: "choosing" | "turning" | "covering" | "buying" | "voting" | "over";
  history: GetoutofixEvent[];
  round: number;
  rounds: number;
  scribe: number;
  word: string | null;
  spread: string[];
  row: (string | null)[];
  placed: (number | null)[];
  announcements: (Face & { index: number })[];
  stars: { purse: number; face_up: number; face_down: number };
  firecrackers: number;
  steps: number;
  next_step: "place" | "uncover" | null;
  results: RoundResult[];
}

type GameView = PasswordView | GetoutofixView;
type View = LobbyView | GameView;
