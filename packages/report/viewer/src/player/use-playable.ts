import { useEffect, useState } from 'preact/hooks';
import type { AttemptData } from '#recording';
import { AttemptPlayable } from './attempt-playable.js';
import { replayAttempt } from './playback.js';

/** Replays an attempt's recordings for the player. Returns undefined until that is done, and the error if it failed. */
export function usePlayable(attempt: AttemptData): AttemptPlayable | Error | undefined {
  const [playable, setPlayable] = useState<AttemptPlayable | Error>();
  useEffect(() => {
    let wanted = true;
    void replayAttempt(attempt, () => wanted)
      .then((playbacks) => new AttemptPlayable(attempt, playbacks))
      .catch((error: Error) => error)
      .then((result) => wanted && setPlayable(result));
    return () => {
      wanted = false;
    };
  }, [attempt]);
  return playable;
}
