import type { Progress, Status } from '../../client/index.js';
import { notice } from '../state/notice.js';
import { counted, Warnings } from './messages.js';

const TASKS: Record<Progress['task'], string> = {
  download: 'Downloading the model',
  embed: 'Reading the classes',
  adapt: 'Adapting to this ontology',
  place: 'Placing a list',
  train: 'Training',
};

export function StatusBar({ status: { classes, model, progress, warnings } }: { status: Status }) {
  return (
    <footer class="status-bar">
      <p role="status">{!notice.value?.isFailure && notice.value?.text}</p>
      {progress && progress.done < progress.total && (
        <label>
          {TASKS[progress.task]} <progress value={progress.done} max={progress.total} />
        </label>
      )}
      <Warnings warnings={warnings} />
      <span>{counted(classes, 'class', 'classes')}</span>
      {model && <span>{model}</span>}
    </footer>
  );
}
