<style>
@raw
:root {
  color-scheme: light dark;
  --page: #f7f6f2; --panel: #fff; --line: #e2dfd6; --text: #1e2226; --quiet: #5b626a;
  --above: #00629b; --below: #a8431a; --note: #f0ece0; --mark: #ffe29a; --hit: 86 180 233; --miss: 230 159 0;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #131619; --panel: #1c2024; --line: #31373d; --text: #e9ebed; --quiet: #a2aab3;
    --above: #7cc4ee; --below: #f5a178; --note: #252a2f; --mark: #6b5210;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--text); font: 1rem/1.5 system-ui, sans-serif; }
main { max-width: 62rem; margin: auto; padding: clamp(.75rem, 3.5vw, 3rem); }
h1, h2, h3, p, li, summary, blockquote { overflow-wrap: anywhere; }
h1 { margin: 0; font-size: clamp(1.8rem, 5vw, 2.5rem); line-height: 1.15; }
h2 { margin: 2.75rem 0 .6rem; font-size: 1.2rem; line-height: 1.3; }
h3 { margin: 1rem 0 .4rem; font-size: .9rem; }
p { margin: .4rem 0 1rem; }
small, .quiet, .spread, .notes { color: var(--quiet); }
.brand { margin: 0; color: var(--above); font-weight: 700; }
.note { padding: .7rem 1rem; border-radius: .5rem; background: var(--note); font-size: .95rem; }
.warning { border-left: .3rem solid var(--below); }
.notes { margin: .7rem 0 .5rem; padding: 0; list-style: none; font-size: .85rem; }
.panel { overflow-x: auto; border: 1px solid var(--line); border-radius: .6rem; background: var(--panel); }
.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr)); gap: .9rem; }
figure, article, pre { margin: 0; padding: clamp(.7rem, 2.5vw, 1.1rem); }
figure svg { display: block; width: 100%; height: auto; max-width: 28rem; margin: auto; }
.wide { grid-column: 1 / -1; }
.wide svg { max-width: 50rem; }
article h3 { margin: 0; }
summary { padding: .25rem 0; color: var(--above); font-size: .85rem; cursor: pointer; }
details[open] { margin-bottom: .6rem; }
pre { font-size: .85rem; white-space: pre-wrap; overflow-wrap: anywhere; }

table { width: 100%; font-variant-numeric: tabular-nums; }
th { color: var(--quiet); font-size: .85rem; font-weight: 500; }
td { white-space: nowrap; }
.figures { border-collapse: collapse; font-size: .92rem; line-height: 1.35; }
.figures th, .figures td { padding: .4rem clamp(.3rem, 1.6vw, 1.1rem); text-align: right; vertical-align: baseline; }
.figures thead th { vertical-align: bottom; }
.figures tr > :first-child { padding-left: clamp(.6rem, 2vw, 1.1rem); text-align: left; }
.figures tr > :last-child { padding-right: clamp(.6rem, 2vw, 1.1rem); }
.figures tbody tr { border-top: 1px solid var(--line); }
.figures tbody .group { border-top: 3px double var(--line); }
.figures tbody th { color: var(--text); font-size: inherit; font-weight: 400; }
.figures b { font-weight: 500; }
.figures small { display: block; font-size: .78rem; }
.figures .range { display: inline; margin-left: .3em; }
/* Many columns fit only if each range goes under its figure. */
.figures tr:has(> :nth-child(6)) .range, #table-3 tr:has(> :nth-child(4)) .range { display: block; margin: 0; }
#sweep tbody th { overflow-wrap: anywhere; }
.spread { font-size: .85rem; }
#table-3 b, #balanced b { font-size: clamp(1.2rem, 4vw, 1.5rem); font-weight: 650; }
#table-3 tbody th, #balanced tbody th { width: 36%; }
#table-3 td, #balanced td { padding-block: .65rem; }
.above, .below, .remark { font-weight: 700; }
.above { color: var(--above); }
.below, .remark { color: var(--below); }
@media (max-width: 50rem) {
  .figures, .figures th { font-size: .8rem; }
  .figures small, .spread { font-size: .68rem; }
  .figures .range { display: block; margin: 0; }
}
@media (max-width: 30rem) {
  .key { font-size: 23px; }
  .counts { display: none; }
}

blockquote { overflow: hidden; margin: .6rem 0 0; padding-top: .6rem; border-top: 1px solid var(--line); }
blockquote p { margin: 0; font-size: .92rem; line-height: 1.4; }
mark { padding: 0 .15em; border-radius: .2em; background: var(--mark); color: inherit; font-weight: 700; }
.confusion { margin-top: .5rem; table-layout: fixed; border-spacing: 3px; text-align: center; }
.confusion td { padding: .35rem 0; border-radius: .3rem; }
.confusion tbody th { text-align: left; }
.hit { background: rgb(var(--hit) / calc(var(--share) * .8% + 4%)); }
.miss { background: rgb(var(--miss) / calc(var(--share) * .8% + 4%)); }
@media print {
  body { background: none; }
  .panel { break-inside: avoid; }
  h2, h3 { break-after: avoid; }
}
@endraw
</style>
