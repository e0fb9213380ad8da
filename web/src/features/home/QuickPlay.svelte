<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import { Task } from "../../app/task.svelte";
  import { shell as t } from "../../locales";
  import { levelName } from "../../locales/names";
  import { playableLevel } from "../../offline/mode.svelte";
  import Avatar from "../../ui/Avatar.svelte";
  import { choices } from "../setup/choices";
  import { playBots } from "../setup/open";

  const id = $props.id();
  const task = new Task();
</script>

<button
  type="button"
  class="button primary"
  aria-busy={task.busy}
  aria-describedby={id}
  onclick={() => task.run(playBots)}
>
  <Avatar name="" bot size={44} />
  <span>{t("home.quickPlay")}<small {id} aria-hidden="true">{levelName(playableLevel(choices.level))}</small></span>
</button>
<Problem code={task.problem} />

<style>
  .button {
    justify-content: start;
    gap: var(--space-3);
    min-height: 64px;
    padding-inline: var(--space-3);
    border-radius: 16px;
    font: 700 clamp(1rem, 4.6vw, 1.25rem) / 1.15 var(--font-display);
    text-align: start;
  }

  small {
    display: block;
    font: 400 var(--text-s) var(--font);
  }

  [aria-busy="true"] :global(.avatar) {
    animation: nod 500ms ease-in-out infinite alternate;
  }

  @keyframes nod {
    to {
      transform: rotate(14deg);
    }
  }
</style>
