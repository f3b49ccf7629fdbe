// What has been entered in a box, and is not on the sheet until the server has said what it means.
// The tab holds on to it, so that it outlasts a reload or Back.

export class Lookups {
  #open = [];
  #lastPagesKey;

  constructor(draft) {
    this.draft = draft;
    this.#lastPagesKey = this.#key; // a draft that has nothing else in it loses its id when it is read
  }

  /** Gives what to call once it is on the sheet. */
  begin(lookup) {
    this.draft.begin();
    this.#keep([...this.#open, lookup]);
    return () => this.#keep(this.#open.filter((each) => each !== lookup));
  }

  /** Those that the last page of this draft did not finish. */
  takeCutOff() {
    const cutOff = JSON.parse(sessionStorage.getItem(this.#lastPagesKey) ?? "[]");
    sessionStorage.removeItem(this.#lastPagesKey);
    return cutOff;
  }

  get #key() {
    return `lookups ${this.draft.id}`;
  }

  #keep(open) {
    this.#open = open;
    if (open.length) sessionStorage.setItem(this.#key, JSON.stringify(open));
    else sessionStorage.removeItem(this.#key);
  }
}
