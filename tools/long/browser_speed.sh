# That `quick` takes at most 2.5 times its native time in the browser's engine.
need run test || exit 1
configure release && build release hexumpire && ./package web || exit 1
node bench/browser_speed.mjs build/release/hexumpire build/web/engine
failed=$(($? != 0))
record "the browser's engine is fast enough" $((1 - failed)) "$failed"
