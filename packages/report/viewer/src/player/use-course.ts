import { useEffect, useState } from 'preact/hooks';
import type { AttemptData } from '#recording';
import { AttemptCourse } from './attempt-course.js';
import { replayAttempt } from './playback.js';

/** Undefined while the attempt's recordings are being replayed. */
export function useCourse(attempt: AttemptData): AttemptCourse | Error | undefined {
  const [course, setCourse] = useState<AttemptCourse | Error>();
  useEffect(() => {
    let wanted = true;
    void replayAttempt(attempt, () => wanted)
      .then((playbacks) => new AttemptCourse(attempt, playbacks))
      .catch((error: Error) => error)
      .then((result) => wanted && setCourse(result));
    return () => {
      wanted = false;
    };
  }, [attempt]);
  return course;
}
