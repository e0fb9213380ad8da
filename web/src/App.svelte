<script lang="ts">
  import { t } from "./locales/shell";
</script>

<main><h1>{t("title")}</h1></main>
