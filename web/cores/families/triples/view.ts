export const viewOf = () => { throw 1 };
