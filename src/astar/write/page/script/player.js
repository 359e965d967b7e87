// The step on show, and the controls that change it. The address keeps it, for Back, reloading and links.
import { clamp, data } from "./data.js";
import { part } from "./dom.js";

const STEPS_A_SECOND = [1, 3, 10, 30, 100, 300, 1000, 3000, 10000, 30000];
const USUAL_PLAY_SECONDS = 15;
/** Browsers refuse to change the address very often. */
const ADDRESS_DELAY_MS = 150;

export class Player {
    /** @param {(position: number) => void} onStep */
    constructor(onStep) {
        const lengths = data.searches.map(({ steps }) => steps.count).sort((one, other) => one - other);
        this.onStep = onStep;
        this.last = lengths[lengths.length - 1];
        this.position = this.last;
        /** The animation frame that is waited for; 0 while paused. */
        this.frame = 0;
        this.addressTimer = 0;
        this.slider = part(document, "#slider", HTMLInputElement);
        this.speed = part(document, "#speed", HTMLSelectElement);
        this.playButton = part(document, "#play", HTMLButtonElement);
        this.counter = part(document, "#position", HTMLOutputElement);

        for (const rate of STEPS_A_SECOND) this.speed.add(new Option(`${rate}/s`, String(rate)));
        const usual = lengths[Math.floor(lengths.length / 2)];
        const tooSlow = STEPS_A_SECOND.filter((rate) => usual / rate > USUAL_PLAY_SECONDS);
        this.speed.selectedIndex = Math.min(tooSlow.length, STEPS_A_SECOND.length - 1);
        this.slider.max = String(this.last);
        this.counter.style.minWidth = `${`step ${this.last} of ${this.last}`.length}ch`;
        this.slider.addEventListener("input", () => this.stopAt(this.slider.valueAsNumber));
        addEventListener("hashchange", () => this.followAddress());
        addEventListener("pageshow", () => this.show(this.position));
    }

    followAddress() {
        const named = /^#step=(\d+)$/.exec(location.hash);
        this.stopAt(named ? Number(named[1]) : this.last);
    }

    /** @param {number} position */
    show(position) {
        this.position = this.slider.valueAsNumber = clamp(position, 0, this.last);
        this.counter.value = `step ${this.position} of ${this.last}`;
        this.onStep(this.position);
    }

    /** @param {number} position */
    stopAt(position) {
        cancelAnimationFrame(this.frame);
        this.frame = 0;
        this.playButton.textContent = "Play";
        this.show(position);
        clearTimeout(this.addressTimer);
        if (this.position === this.last && !location.hash) return;
        const address = new URL(`#step=${this.position}`, location.href);
        this.addressTimer = setTimeout(() => history.replaceState(null, "", address), ADDRESS_DELAY_MS);
    }

    /** @param {number} steps */
    wind(steps) {
        this.stopAt(this.position + steps);
    }

    /** @param {number} way To the next or, for -1, the previous step at which a round or a search ends. */
    skip(way) {
        const ends = data.searches.flatMap(({ rounds, steps }) => [...rounds.map((at) => at.firstStep), steps.count]);
        const ahead = [0, ...ends].map((end) => (end - this.position) * way).filter((distance) => distance > 0);
        if (ahead.length > 0) this.wind(way * ahead.reduce((least, distance) => Math.min(least, distance)));
    }

    playOrPause() {
        if (this.frame) return this.stopAt(this.position);
        let exact = this.position === this.last ? 0 : this.position;
        let before = performance.now();
        const advance = () => {
            const now = performance.now();
            // A hidden tab gets no frames, and goes on from where it was left.
            exact += (Number(this.speed.value) * Math.min(now - before, 500)) / 1000;
            before = now;
            this.frame = requestAnimationFrame(advance);
            if (exact >= this.last) this.stopAt(this.last);
            else if (Math.floor(exact) !== this.position) this.show(Math.floor(exact));
        };
        this.playButton.textContent = "Pause";
        return advance();
    }
}
