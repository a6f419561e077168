export type * from './protocol/browsing.js';
export type * from './protocol/categories.js';
export type * from './protocol/change.js';
export type * from './protocol/ontology.js';
export type { Input, Notifications, OperationName, Result } from './protocol/operations.js';
export type * from './protocol/placement.js';
export type * from './protocol/sparql.js';
export type * from './protocol/training.js';
export { type ErrorCode, OntograftError } from './runtime/errors.js';
export { type Server, type ServerOptions, startServer } from './server/server.js';
export type { Agreement } from './toplevel/agreement.js';
export type { Coverage } from './toplevel/coverage.js';
export type { LabelledConcept } from './toplevel/training.js';
export {
  type CategoriseOptions,
  categoriseTerms,
  categoryAgreement,
  categoryDataset,
  textCoverage,
} from './workspace/category-analyses.js';
export {
  type CategoryEvaluation,
  type CategoryEvaluationOptions,
  evaluateCategories,
  evaluateCategoriesFromLinks,
} from './workspace/category-evaluation.js';
export { evaluate, type Evaluation, type EvaluationOptions } from './workspace/evaluation.js';
export type { WorkspaceOptions } from './workspace/options.js';
export { chatExamples, train, type TrainingOptions } from './workspace/training.js';
export { Workspace } from './workspace/workspace.js';
