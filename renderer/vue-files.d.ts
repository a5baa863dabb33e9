// For the linter, which cannot look inside components as vue-tsc does.
declare module '*.vue' {
  const component: import('vue').Component;
  export default component;
}
