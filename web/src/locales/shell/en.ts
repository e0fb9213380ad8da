export default {
  title: "Durak",
};
