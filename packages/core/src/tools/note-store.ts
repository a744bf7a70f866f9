/** A short text that outlives its session. */
export interface Note {
  name: string;
  text: string;
}

/** The port to a project's memories or lessons. */
export interface NoteStore {
  /** The newest first. */
  list(): Promise<Note[]>;
  /** Replaces the note of that name. Without a name, the store makes one from the text. Returns the name. */
  save(text: string, name?: string): Promise<string>;
  /** Returns whether there was such a note. */
  delete(name: string): Promise<boolean>;
}
