/**
 * The verbs that are allowed at the start of an exported function's name. Add a verb if no listed verb describes the
 * function.
 */
export const VERBS = new Set(
  `add amend append apply assert attach authorize await benchmark bind build call can capture catch check choose clamp
  classify clear close collect commit compare complete compute concat connect contains convert copy count create declares
  decode defer define delete derive describe detect diagnose diff discard discover do edit encode ends ensure enter
  evaluate
  exclude expand expect export extract fetch fill filter find finish format generate get group handle has hold ignore
  inject insert inspect install intercept invalidate is iterate join kill lacks list load locate map mark mask match
  matches measure memoize merge migrate move moves normalize open overwrite pack paginate parse pick plan prefix preload
  prepare preview print query quote rank read rebase record recover register reindent relabel remove render reorder
  replace report request reset resolve restart restore restrict retry reveal review rewrite roll route run save scan
  search select send serialize serves set shift show skips snapshot sort split stage start stat stop store straighten
  strip submit suggest sum supersedes switch tokenize touch trace trim truncate try type undo unpack update use uses
  validate verify visit wait watch wrap write`.split(/\s+/),
);
