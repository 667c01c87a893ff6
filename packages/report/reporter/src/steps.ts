import { Attachment, type StepData, type TerminalData, type Trace, type TraceStep } from '#recording';
import type { ReportedAttachment, ReportedAttempt, ReportedError, ReportedStep } from './reported.js';

/** Flattens the tree of steps, and leaves out the hooks and fixtures in which nothing happened. */
export function listSteps(steps: readonly ReportedStep[], depth = 0): { step: ReportedStep; depth: number }[] {
  return steps.flatMap((step) => {
    const children = listSteps(step.steps, depth + 1);
    const idle = ['hook', 'fixture'].includes(step.category) && children.length === 0 && !step.error;
    return idle ? [] : [{ step, depth }, ...children];
  });
}

/**
 * Returns the innermost step that caused the first error. Other steps may have failed too, but were caught or retried
 * by `toPass`.
 */
export function failingStep(
  steps: readonly ReportedStep[],
  errors: readonly ReportedError[],
): ReportedStep | undefined {
  const isCause = ({ error }: ReportedStep): boolean => error !== undefined && error.message === errors[0]?.message;
  const innermost = (step: ReportedStep): ReportedStep => {
    const child = step.steps.findLast(isCause) ?? step.steps.findLast(({ error }) => error);
    return child ? innermost(child) : step;
  };
  const outermost = steps.findLast(isCause) ?? steps.find(({ error }) => error);
  return outermost && innermost(outermost);
}

/**
 * Maps each step's marker attachment to that step's entry in a trace. A marker holds an index into the next trace among
 * the attachments. Terminals are renumbered to count across all traces.
 */
export function traceSteps(
  { attachments }: ReportedAttempt,
  traces: readonly Trace[],
): Map<ReportedAttachment, TraceStep> {
  const steps = new Map<ReportedAttachment, TraceStep>();
  let index = 0;
  let earlierTerminals = 0;
  for (const attachment of attachments) {
    if (attachment.name === Attachment.trace) earlierTerminals += traces[index++]?.terminals.length ?? 0;
    const step = attachment.name === Attachment.step && traces[index]?.steps[Number(attachment.body?.toString())];
    if (step) steps.set(attachment, { ...step, terminal: step.terminal + earlierTerminals });
  }
  return steps;
}

/**
 * Lists an attempt's terminals, each with whether it failed and the sweep run that it belongs to. A sweep run is
 * recognized as a step that is titled with a terminal's name and contains that terminal's steps.
 */
export function describeTerminals(
  traces: readonly Trace[],
  steps: readonly StepData[],
  failingIndex: number,
): TerminalData[] {
  const terminals = traces.flatMap((trace) => trace.terminals);
  const runs = new Map<number, number>();
  const ancestors: number[] = [];
  for (const [index, { depth, trace }] of steps.entries()) {
    ancestors.splice(depth, Infinity, index);
    const name = trace && terminals[trace.terminal]?.name;
    const run = ancestors.slice(0, -1).findLast((ancestor) => steps[ancestor]?.title === name);
    if (trace && run !== undefined) runs.set(trace.terminal, run);
  }
  return terminals.map((terminal, index) => {
    const run = runs.get(index);
    const failed = run === undefined ? steps[failingIndex]?.trace?.terminal === index : Boolean(steps[run]?.failed);
    return { ...terminal, run, failed };
  });
}

/**
 * Returns the map's value for the first of a step's attachments that is a key in it. Attachments are compared by
 * identity.
 */
export function findByAttachment<T>(
  step: ReportedStep,
  byAttachment: ReadonlyMap<ReportedAttachment, T>,
): T | undefined {
  return step.attachments.map((attachment) => byAttachment.get(attachment)).find(Boolean);
}
