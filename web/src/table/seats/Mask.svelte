<!-- @component The mask that a cheat wears once caught, over the positioned portrait that holds this. -->
<script lang="ts">
  import { table as t } from "../../locales";
</script>

<svg viewBox="0 0 48 18" role="img" aria-label={t("seat.caught")}>
  <title>{t("seat.caught")}</title>
  <path d="M1 3q12-4 23 1 11-5 23-1 0 14-12 14-7 0-11-5-4 5-11 5Q1 17 1 3z" />
  <ellipse cx="14" cy="9" rx="5" ry="3" /><ellipse cx="34" cy="9" rx="5" ry="3" />
  <circle cx="16" cy="9" r="2" /><circle cx="36" cy="9" r="2" />
</svg>

<style>
  svg {
    position: absolute;
    top: 24%;
    left: -2%;
    width: 104%;
    fill: var(--ink);
    animation: put-on 500ms var(--ease);
  }

  path {
    stroke: var(--paper);
  }

  ellipse {
    fill: var(--paper);
  }

  @keyframes put-on {
    from {
      scale: 3;
      opacity: 0;
    }
  }
</style>
