import type { JSX } from "preact";
import { Button } from "../ui/controls.js";
import { download } from "../ui/download.js";
import { Notice } from "../ui/notice.js";
import { sentence, whole } from "../ui/words.js";
import type { Session } from "./use-game.js";
import type { Opening } from "./use-opening.js";

export function SaveNotices({ session }: { session: Session }): JSX.Element {
  const { damage, isSaved } = session;
  return (
    <>
      {damage && (
        <Notice
          problem
          text={`Your saved game cannot be opened: ${damage.cause}. It has been set aside unchanged.`}
          onClose={session.dismissDamage}
        >
          <Button look="quiet" label="Download it" onClick={() => download("damaged-game.json", damage.text)} />
        </Notice>
      )}
      {!isSaved && (
        <Notice problem text="The browser will not store this game, so it lasts only until the page closes." />
      )}
    </>
  );
}

/** What the reader had to say, and the way through a file of several puzzles. */
export function OpenedNotice({ opening }: { opening: Opening }): JSX.Element | null {
  const { opened, turnTo, forget } = opening;
  if (!opened) return null;
  const { entries, total, at } = opened;
  const entry = entries[at];
  const remark = entry.puzzle ? entry.warning : `line ${entry.line} cannot be read: ${entry.message}`;
  if (total === 1) return remark ? <Notice text={sentence(remark)} onClose={forget} /> : null;
  const unreadable = entries.filter(({ puzzle }) => !puzzle).length;
  const parts = [
    `Puzzle ${at + 1} of ${total > entries.length ? `the first ${whole(entries.length)}, from ` : ""}${whole(total)}.`,
    remark ? sentence(remark) : unreadable > 0 && `Of these, ${unreadable} cannot be read.`,
  ];
  return (
    <Notice text={parts.filter(Boolean).join(" ")} onClose={forget}>
      <Button look="icon" icon="previous" label="Previous puzzle" disabled={at === 0} onClick={() => turnTo(at - 1)} />
      <Button
        look="icon"
        icon="next"
        label="Next puzzle"
        disabled={at === entries.length - 1}
        onClick={() => turnTo(at + 1)}
      />
    </Notice>
  );
}
