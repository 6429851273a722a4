<style>
@raw
:root {
  color-scheme: light dark;
  --page: #f7f6f2; --panel: #fff; --line: #e2dfd6; --text: #1e2226; --quiet: #5b626a;
  --above: #0b6b5d; --below: #a8431a; --note: #fdf1cf; --hit: 26 160 140; --miss: 230 110 50;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #131619; --panel: #1c2024; --line: #31373d; --text: #e9ebed; --quiet: #a2aab3;
    --above: #62d3bf; --below: #f5a178; --note: #3a3016;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--text); font: 1rem/1.5 system-ui, sans-serif; }
main { max-width: 62rem; margin: auto; padding: clamp(1rem, 4vw, 3rem); }
h1, h3, p, li { overflow-wrap: anywhere; }
h1 { margin: 0; font-size: clamp(1.8rem, 5vw, 2.5rem); line-height: 1.15; }
h2 { margin: 2.25rem 0 .6rem; font-size: 1.2rem; }
h3 { margin: 0; font-size: .9rem; }
p { margin: .4rem 0 1rem; }
ul { margin: .75rem 0 0; padding-left: 1.2rem; font-size: .9rem; }
small, .quiet { color: var(--quiet); }
.brand { margin: 0; color: var(--above); font-weight: 700; }
.note { padding: .8rem 1rem; border-left: .3rem solid #d9a520; border-radius: .4rem; background: var(--note); }
.panel { overflow-x: auto; border: 1px solid var(--line); border-radius: .6rem; background: var(--panel); }
table { width: 100%; font-variant-numeric: tabular-nums; }
th { color: var(--quiet); font-size: .85rem; font-weight: 500; }
td { white-space: nowrap; }
.comparison { border-collapse: collapse; }
.comparison th, .comparison td { padding: .6rem clamp(.45rem, 2vw, 1.25rem); text-align: right; vertical-align: baseline; }
.comparison tr > :first-child { width: 34%; text-align: left; }
.comparison tbody tr { border-top: 1px solid var(--line); }
.comparison tbody th { color: var(--text); font-size: clamp(.8rem, 3vw, 1rem); }
.comparison b { font-size: clamp(1.05rem, 3.5vw, 1.35rem); font-weight: 650; }
.comparison .quiet, .comparison small { font-size: clamp(.72rem, 3vw, .9rem); }
.comparison small { white-space: normal; }
.sweep { border-collapse: collapse; }
.sweep th, .sweep td { padding: .45rem clamp(.45rem, 2vw, 1.25rem); text-align: right; }
.sweep tr > :nth-child(-n+2) { text-align: left; white-space: normal; }
.sweep tbody tr { border-top: 1px solid var(--line); }
.above { color: var(--above); font-weight: 700; }
.below { color: var(--below); font-weight: 700; }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr)); gap: 1rem; }
article { padding: .9rem 1rem; }
.confusion { margin-top: .5rem; table-layout: fixed; border-spacing: 3px; text-align: center; }
.confusion td { padding: .35rem 0; border-radius: .3rem; }
.confusion tbody th { text-align: left; }
.hit { background: rgb(var(--hit) / calc(var(--share) * .6% + 4%)); }
.miss { background: rgb(var(--miss) / calc(var(--share) * .6% + 4%)); }
@endraw
</style>
