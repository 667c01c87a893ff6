import { Attachment, type StepData, type TerminalData, type Trace, type TraceStep } from '#recording';
import type { ReportedAttachment, ReportedAttempt, ReportedError, ReportedStep } from './reported.js';

/** The tree as a list, without the hooks and fixtures in which nothing happened. */
export function listSteps(steps: readonly ReportedStep[], depth = 0): { step: ReportedStep; depth: number }[] {
  return steps.flatMap((step) => {
    const children = listSteps(step.steps, depth + 1);
    const idle = ['hook', 'fixture'].includes(step.category) && children.length === 0 && !step.error;
    return idle ? [] : [{ step, depth }, ...children];
  });
}

/** The innermost step behind the first error. Others may have failed and been caught, or retried by `toPass`. */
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

/** Each step's marker comes before the trace that it points into. */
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

/** A run of a sweep is a step that has its terminal's name, and holds that terminal's steps. */
export function describeTerminals(
  traces: readonly Trace[],
  steps: readonly StepData[],
  culprit: number,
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
    const failed = run === undefined ? steps[culprit]?.trace?.terminal === index : Boolean(steps[run]?.failed);
    return { ...terminal, run, failed };
  });
}

/** Looks up the first of a step's attachments that is in a map. They are the very objects that its attempt lists. */
export function boundTo<T>(step: ReportedStep, byAttachment: ReadonlyMap<ReportedAttachment, T>): T | undefined {
  return step.attachments.map((attachment) => byAttachment.get(attachment)).find(Boolean);
}
