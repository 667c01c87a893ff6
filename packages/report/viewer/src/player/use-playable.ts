import { useEffect, useState } from 'preact/hooks';
import type { AttemptData } from '#recording';
import { AttemptPlayable } from './attempt-playable.js';
import { replayAttempt } from './playback.js';

/** Undefined while the attempt's recordings are being replayed. */
export function usePlayable(attempt: AttemptData): AttemptPlayable | Error | undefined {
  const [course, setCourse] = useState<AttemptPlayable | Error>();
  useEffect(() => {
    let wanted = true;
    void replayAttempt(attempt, () => wanted)
      .then((playbacks) => new AttemptPlayable(attempt, playbacks))
      .catch((error: Error) => error)
      .then((result) => wanted && setCourse(result));
    return () => {
      wanted = false;
    };
  }, [attempt]);
  return course;
}
