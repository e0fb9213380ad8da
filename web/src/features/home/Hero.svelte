<!-- @component The site's name under its logo or a fan of cards. It takes the room that is left, and gives up the picture first. -->
<script lang="ts">
  import CardFan from "../../cards/CardFan.svelte";
  import { shell as t } from "../../locales";
  import { logoAddress, site, siteName } from "../../net/site.svelte";
  import { takeFocus } from "../../ui/focus";
</script>

<svelte:head><title>{siteName()}</title></svelte:head>

<div class="room">
  <div class="hero">
    <div class="cards">
      {#if site.logo}<img src={logoAddress("192")} alt="" />{:else}<CardFan
          cards={["6S", "JD", "QC", "KH", "AS"]}
        />{/if}
    </div>
    <h1 tabindex="-1" class={{ long: siteName().length > 10 }} {@attach takeFocus}>{siteName()}</h1>
    <p class="small soft truncate" dir="auto">{site.welcome || t("tagline")}</p>
  </div>
</div>

<style>
  .room {
    container-type: size;
    display: grid;
    flex: 1 0 40px;
    align-content: center;
    grid-template-columns: minmax(0, 1fr);
  }

  .hero {
    --card-width: clamp(32px, min(40cqh - 28px, 27cqw), 140px);

    text-align: center;
  }

  h1 {
    position: relative;
    color: var(--brass-lit);
    font-size: calc(var(--card-width) * 0.42 + 16px);
    letter-spacing: 0.01em;
    line-height: 1.05;
    text-shadow:
      0 2px 0 #7d5615,
      0 6px 16px rgb(0 0 0 / 45%);
  }

  h1.long {
    font-size: clamp(18px, var(--card-width) * 0.3 + 8px, 7cqw);
  }

  img {
    height: calc(var(--card-width) * 1.3);
  }

  p {
    margin-top: calc(var(--card-width) * 0.08);
  }

  @container (height < 170px) {
    .cards {
      display: none;
    }
  }

  @container (height < 80px) {
    p {
      display: none;
    }
  }
</style>
